"""The application, with a folder for each feature."""
