"""The networks, in Keras, and their exports."""
