"""Names, plurals, ranges, Threat and a row's words: parsed here and nowhere else."""
