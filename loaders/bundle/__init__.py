"""A bundle is a lake's folder that can be checked, shipped, moved and searched. See docs/bundles.md."""
