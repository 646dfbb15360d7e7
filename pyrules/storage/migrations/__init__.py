"""One module for each earlier save format, which brings its entries and cards up to today's."""
