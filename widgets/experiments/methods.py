"""Every inference method on the same evidence."""

from ..canvas import View


class MethodsView(View):
    pass
