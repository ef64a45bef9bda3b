"""HTTP: the site and groups. `blockfit.server.app.create_app` makes the application."""
