"""Starts the window."""

import signal

from PySide6.QtWidgets import QApplication

from countersign.desktop.window import Window
from countersign.workspace import Workspace


def run(workspace: Workspace, demo: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would hold Ctrl+C back
    app = QApplication(["countersign"])
    app.setApplicationName("Countersign")
    app.setStyle("Fusion")
    window = Window(workspace, demo)
    window.show()
    app.exec()
