from unittest.mock import DEFAULT, MagicMock, Mock, NonCallableMock, patch  # noqa: F401
