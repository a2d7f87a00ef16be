"""The table server behind `yanakoi serve`. Its public interface is HTTP and WebSocket, not Python."""

__all__: list[str] = []
