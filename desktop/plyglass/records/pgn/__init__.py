"""PGN, and PDN, which shares its grammar."""
