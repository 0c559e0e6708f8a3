"""The site: plain files that any host can serve, from the server's own templates and scripts."""
