# Several files, Chinese prompts, coordinates from 1, and all three outputs.
verdict: pass
