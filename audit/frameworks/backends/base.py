"""What a system needs from the place where its framework keeps data."""


class Backend:
    """A store inside the worker's own process, with nothing to start."""

    def worker_environment(self) -> dict[str, str]:
        return {}

    async def address(self) -> dict[str, str]:
        """The adapter's `setup.backend`. A server of our own is restarted first, if it died."""
        return {}

    async def failed_since(self, address: dict[str, str]) -> bool:
        """Whether an error is the server's doing, given the address that the store opened with."""
        return False

    def as_seen_by_server(self, gateway_url: str) -> str:
        return gateway_url

    def without_secrets(self, text: str) -> str:
        return text

    def lease(self, store_name: str) -> None:
        """Note a store before it is made, so that it can be removed even after a crash."""

    def release(self, store_name: str) -> None:
        """The store is known to be gone."""

    async def leftovers(self) -> list[str]:
        """The stores that this audit, or one that died, leased and did not release."""
        return []

    def leave(self) -> bool:
        """Whether the server is someone else's, and no other audit here is still using it."""
        return False
