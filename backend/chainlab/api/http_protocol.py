"""HTTP/1.1 that ignores `Upgrade`, as RFC 9110 section 7.8 allows.

httptools stops parsing after the headers of an upgrade request, so uvicorn drops its body. Java's
HttpClient and `curl --http2` send `Upgrade: h2c` by default. Uvicorn's other parser, h11, keeps the
body but is slower on every request.
"""

from typing import override

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class UpgradeIgnoringProtocol(HttpToolsProtocol):
    """Parses an upgrade request a second time, without its `Upgrade` header."""

    @override
    def _should_upgrade(self) -> bool:
        """Makes the base class's parser callbacks skip the first pass."""
        return True

    @override
    def data_received(self, data: bytes | memoryview) -> None:
        self._unset_keepalive_if_required()
        while data and self.parser is not None:
            try:
                self.parser.feed_data(data)
                return
            except httptools.HttpParserUpgrade as upgrade:
                if self.scope["method"] == "CONNECT":
                    return self.send_400_response("CONNECT is not supported.")
                data = self._serialize_head() + data[upgrade.args[0] :]
                self.parser = httptools.HttpRequestParser(self)
                self.parser.set_dangerous_leniencies(lenient_data_after_close=True)
            except httptools.HttpParserError:
                return self.send_400_response("Invalid HTTP request received.")

    def _serialize_head(self) -> bytes:
        """Returns the current request's line and headers, without `Upgrade`."""
        method, version = self.scope["method"].encode(), self.scope["http_version"].encode()
        headers = (b"%s: %s" % header for header in self.headers if header[0] != b"upgrade")
        return b"\r\n".join([b"%s %s HTTP/%s" % (method, self.url, version), *headers, b"", b""])
