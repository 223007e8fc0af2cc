from audit.cli.main import main

main(prog_name="audit")
