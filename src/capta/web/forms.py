"""Defines the inputs that the pages and the API have in common."""

from typing import Annotated, Any

from fastapi import Form, UploadFile
from pydantic import BaseModel, Field

from capta.errors import Forbidden, UsageError
from capta.web.visit import Visit

Number = Annotated[int, Field(ge=0, le=10**9)]
Year = Annotated[int, Field(ge=-9999, le=9999)]
Words = Annotated[str, Field(max_length=500)]


class Files(BaseModel):
    files: list[UploadFile]
    profile: str = "heritage"
    subject: Words = ""
    restricted: bool = False


Upload = Annotated[Files, Form(media_type="multipart/form-data")]


def start_upload(visit: Visit, form: Files) -> None:
    """Checks an upload and queues it to be read. The form must name one of the project's profiles, never a path."""
    profiles = visit.project.profiles()
    if form.profile not in profiles:
        raise UsageError(f"Choose one of the profiles: {', '.join(profiles)}.")
    if form.restricted and visit.user.role != "curator":
        raise Forbidden("It takes a curator to restrict a source.")
    visit.release_project()
    files = ((file.filename, file.file) for file in form.files if file.filename)
    visit.site.uploads.add(files, visit.user.name, form.profile, form.restricted, form.subject)


class Exploration(BaseModel):
    entity: Annotated[str, Field(max_length=2000)] = ""
    interest: Words = ""  # several are parted by semicolons
    alpha: float = Field(default=0.5, ge=0, le=1)
    top: int = Field(default=12, ge=1, le=100)
    kind: Words = ""
    type: Words = ""
    period: Words = ""
    place: Words = ""
    withheld: bool = False

    @property
    def entities(self) -> list[str]:
        return [self.entity] if self.entity else []

    def options(self, visit: Visit) -> dict[str, Any]:
        fields = self.model_dump(include={"alpha", "top", "kind", "type", "period", "place"})
        context = {"interests": self.interest.split(";"), "user": visit.user.name}
        return {name: value for name, value in fields.items() if value != ""} | context | visit.audience(self.withheld)
