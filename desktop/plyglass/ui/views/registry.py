"""The list of views. Their tabs stand in this order, and the window opens on the first."""

VIEWS = (
    "plyglass.ui.views.play:Play",
    "plyglass.ui.views.study:Study",
    "plyglass.ui.views.tree:Tree",
    "plyglass.ui.views.lab:Lab",
    "plyglass.ui.views.library:MyGames",
    "plyglass.ui.views.practice:Practice",
    "plyglass.ui.views.poker:PokerTable",
    "plyglass.ui.views.gallery:Gallery",
)
