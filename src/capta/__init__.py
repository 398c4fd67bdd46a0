"""capta reads heritage documents into a cited knowledge graph. Start with `Project`."""

from typing import TYPE_CHECKING, Any

from capta.errors import CaptaError, UsageError

if TYPE_CHECKING:
    from capta.project import Project

__all__ = ["CaptaError", "Project", "UsageError"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that `capta --help` loads no model or graph library.
    if name == "Project":
        from capta.project import Project

        return Project
    raise AttributeError(name)
