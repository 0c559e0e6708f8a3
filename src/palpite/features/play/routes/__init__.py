"""The routes, a module per page or resource."""
