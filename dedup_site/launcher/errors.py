class LaunchError(Exception):
    """Something could not be started. The message is for the person at the terminal."""


class AlreadyRunning(LaunchError):
    pass
