<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/vnd.chess-pgn">
    <comment>PGN chess game</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pgn"/>
  </mime-type>
  <mime-type type="application/x-draughts-pdn">
    <comment>PDN checkers game</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pdn"/>
  </mime-type>
  <mime-type type="application/x-go-sgf">
    <comment>SGF Go game</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sgf"/>
  </mime-type>
</mime-info>
