"""What must hold for any query that a user wrote."""

import re
import secrets

from pyoxigraph import Store


def refuse_service(sparql: str, prefixes: dict[str, str]) -> None:
    """SERVICE would call another host, and Oxigraph has no switch for it. Its own parser tells whether the word is
    the keyword: respelt, the query still parses only if it is not."""
    salt = secrets.token_hex(8)
    respelt = re.sub("service", lambda word: f"x{salt}{word[0]}", sparql, flags=re.IGNORECASE)
    if respelt != sparql:
        try:
            Store().query(respelt, prefixes=prefixes)
        except SyntaxError as error:
            raise SyntaxError(f"SERVICE, which calls other hosts, is not allowed; or else {error}") from error
