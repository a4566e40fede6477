"""Made-up files in DATASUS's formats, for the demo, the tests and the benchmark."""
