"""Running dbt, and starting a project that uses suslake as a package."""
