"""TabWin's DEF and CNV files, run over the lake. docs/tabwin.md has the rules."""
