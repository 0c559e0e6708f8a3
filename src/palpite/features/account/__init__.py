"""What spans the other features: linking devices, export, erasing and expiry."""
