<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.plyglass.Plyglass</id>
  <name>Plyglass</name>
  <summary>Play classic games, and watch the computer think</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Plyglass plays classic two-player games by minimax and alpha-beta. Beside the board it shows
      the line that it expects, its evaluation term by term, and the nodes that it searched at each
      ply. It is for students and teachers of AI, and for people who like a good game.
    </p>
  </description>
  <launchable type="desktop-id">org.plyglass.Plyglass.desktop</launchable>
  <provides>
    <binary>plyglass</binary>
    <mediatype>application/vnd.chess-pgn</mediatype>
    <mediatype>application/x-draughts-pdn</mediatype>
    <mediatype>application/x-go-sgf</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
