"""How well the Ukiyo expert and coach judge positions."""
