"""HTTP: the site, the coach and groups. `blockfit.server.app.create_app` makes the application."""
