"""The page, and the code that renders it into a site."""

from blockfit.web.site import export_site

__all__ = ["export_site"]
