from punto.cli import main

main(prog_name="punto")
