"""The page, and the code that renders it into a site."""

from blockfit.web.site import Site, SiteOptions, build_site, export_site

__all__ = ["Site", "SiteOptions", "build_site", "export_site"]
