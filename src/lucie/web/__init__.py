"""The site: routes, templates, and in static/ the table that runs in the browser."""
