"""Exporting an activity, and the page that plays one. Nothing is stored."""

from dataclasses import dataclass
from typing import Annotated

from anyio import to_thread
from fastapi import APIRouter, Depends, Query, Request, Response

from palpite.errors import NotFound
from palpite.features.activities.activity import site_address
from palpite.features.activities.export import (
    ActivityCode,
    ActivityRequest,
    Download,
    FileFormat,
    Link,
    make_code,
    make_file,
    make_link,
)
from palpite.features.activities.page import blank_page
from palpite.features.activities.printing import PrintRequest, make_printout
from palpite.features.lists.routes import SentEntries
from palpite.i18n import _, current_language
from palpite.paper.printout import Printout
from palpite.web import assets
from palpite.web.assets import catalogue_for
from palpite.web.dependencies import TheServices, identify
from palpite.web.rendering import render

api = APIRouter(tags=["activities"])
pages = APIRouter(dependencies=[Depends(identify)])


@dataclass(frozen=True, kw_only=True)
class NewActivity(ActivityRequest):
    entries: SentEntries

    def for_a_worker(self) -> ActivityRequest:
        """A worker that was sent this class would have to import the whole server."""
        return ActivityRequest(**vars(self))


@dataclass(frozen=True, kw_only=True)
class NewPrintout(PrintRequest):
    entries: SentEntries


@api.post("/printouts")
async def print_list(new: NewPrintout, services: TheServices) -> Printout:
    """The sheets, as a piece of HTML for the teachers' page."""
    return await services.workers.run(make_printout, PrintRequest(**vars(new)), current_language())


@api.post("/activities/code")
async def activity_code(new: NewActivity, services: TheServices) -> ActivityCode:
    """`/activity#CODE` plays it, and `/activity#CODE/class` with the whole class."""
    return await services.workers.run(make_code, new.for_a_worker(), current_language())


@api.post("/activities/link")
async def activity_link(
    new: NewActivity,
    request: Request,
    services: TheServices,
    site: Annotated[str | None, Query(max_length=500)] = None,
) -> Link:
    """On a published `site`, which by default is that of `--site`. 404 if there is neither."""
    site = site_address(site) if site else request.app.state.settings.site
    if site is None:
        raise NotFound("no_site", _("A link needs the address of a published site."))
    return await services.workers.run(make_link, new.for_a_worker(), current_language(), site)


@api.post("/activities/file")
async def activity_file(new: NewActivity, format: FileFormat, services: TheServices) -> Download:
    """`html` is a student's page, `projector` the whole class's, and `zip` a SCORM 1.2 package."""
    wanted, page = new.for_a_worker(), await to_thread.run_sync(blank_page)
    return await services.workers.run(make_file, wanted, current_language(), format, page)


@pages.get("/activity")
def activity_page(request: Request) -> Response:
    """It plays in the browser, on the list that is after the address's #."""
    catalogue = catalogue_for(assets.script("server", "activity"))
    return render(request, "activities/page.html", {"catalogue": catalogue})
