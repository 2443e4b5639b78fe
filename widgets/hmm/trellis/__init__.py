"""The trellis: cells when zoomed in, a heat map when zoomed out."""
