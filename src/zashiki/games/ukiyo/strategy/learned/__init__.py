"""The expert's judgement: small networks that `benchmarks/ukiyo_training` fits by self-play."""
