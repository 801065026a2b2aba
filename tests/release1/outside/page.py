from firmware.ui.pages import browse


async def show(context):
    paragraphs = ["#Heading"] + ["Words that fill more than a page."] * 12
    await browse(context, "PAGE", "Page", lambda: paragraphs)
    context.log("chosen", entry="Page", entries=context.scratch["entries"])
