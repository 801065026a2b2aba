from firmware.ui.menus import choose


def entries(context):
    def plain():
        context.settings["plain"] = True
        context.save()

    async def awaited():
        context.log("chosen", entry="Awaited")
        return True

    def take(colour):
        context.settings["colour"] = colour
        context.save()
        return True

    def colours():
        return [
            ("Red", "", "", lambda: take("red")),
            ("Green", "", "A note.", lambda: take("green")),
        ]

    async def pick():
        return await choose(context, "Pick", colours)

    return [
        ("Plain", "on" if context.settings.get("plain") else "off", "It stays open.", plain),
        ("Awaited", "", "An async function.", awaited),
        ("Pick", "", "A list of its own.", pick),
        ("Page", "", "A module, by its name.", "page"),
        ("Close", "", "", lambda: True),
    ]
