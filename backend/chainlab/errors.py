"""What a call raises instead of answering."""


class ChainlabError(Exception):
    """`field` is the path of the request's part at fault, such as `options.width`, or empty."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(field, message)
        self.field = field
        self.message = message

    def __str__(self) -> str:
        return f"{self.field}: {self.message}" if self.field else self.message


class InvalidRequest(ChainlabError, ValueError):
    """The request is wrong."""


class OverLimit(ChainlabError):
    """The request is sound, but past a limit or its budget. The message says what would fit."""


class Cancelled(ChainlabError):
    """The call was stopped by its `Cancel`."""


class VerificationError(ChainlabError):
    """The verifier disagrees with the core: a defect in Chainlab, never in the request."""
