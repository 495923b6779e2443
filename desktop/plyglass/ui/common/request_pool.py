"""For pieces of work that must not cancel each other."""

from PySide6.QtCore import QObject

from plyglass.ui.common.request import Request


class RequestPool(QObject):
    def free(self) -> Request:
        """A request that has no work pending."""
        for request in self.findChildren(Request):
            if not request.is_pending:
                return request
        return Request(self)
