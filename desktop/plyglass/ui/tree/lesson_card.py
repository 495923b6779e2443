"""The title and the words that stand above a tree."""

from plyglass.ui.common.widgets import Card, label


class LessonCard(Card):
    """It hides while it has nothing to say."""

    def __init__(self) -> None:
        super().__init__("")
        self.text = label("words")
        self.text.setWordWrap(True)
        self.body.addWidget(self.text)

    def tell(self, title: str = "", words: str = "") -> None:
        self.heading.setText(title)
        self.text.setText(words)
        self.text.setVisible(bool(words))
        self.setVisible(bool(title or words))
