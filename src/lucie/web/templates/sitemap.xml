<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>{{ base }}</loc></url>
{% for name in names %}
<url><loc>{{ base }}{{ name }}</loc></url>
{% endfor %}
</urlset>
