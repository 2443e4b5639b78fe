"""Views of the studies that any family offers: closer looks at Q, the bound and the gap."""
