class InputError(ValueError):
    """Bad input, with a message that a player understands."""


def quoted(value: object, limit: int = 40) -> str:
    """Somebody's input, made short and printable for a one-line message."""
    if isinstance(value, int) and value.bit_length() > 4 * limit:
        return "a number that large"
    text = repr(value)
    return text if len(text) <= limit else f"{text[:limit]}…"


def whole_number(value: object, what: str, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise InputError(
            f"{what} must be a whole number from {least} to {most}, not {quoted(value)}."
        )
    return value


def positive_seconds(value: object) -> float:
    if value is True or not isinstance(value, int | float) or not 0 < value <= 10**9:
        raise InputError(f"The time must be a positive number of seconds, not {quoted(value)}.")
    return value
