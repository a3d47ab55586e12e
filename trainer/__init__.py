"""Makes the weights of the hard bot of Zoo On: python -m trainer"""
