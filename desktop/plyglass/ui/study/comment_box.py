"""The box in which a comment is typed."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QPlainTextEdit


class CommentBox(QPlainTextEdit):
    def event(self, event: QEvent) -> bool:
        is_claim = event.type() == QEvent.Type.ShortcutOverride
        if is_claim and isinstance(event, QKeyEvent) and self._is_for_the_game(event):
            event.ignore()
            return False
        return super().event(event)

    def _is_for_the_game(self, key: QKeyEvent) -> bool:
        """With no typing to undo or redo, those keys act on the game's edits."""
        if key.matches(QKeySequence.StandardKey.Undo):
            return not self.document().isUndoAvailable()
        return key.matches(QKeySequence.StandardKey.Redo) and not self.document().isRedoAvailable()
