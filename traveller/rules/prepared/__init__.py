"""What a referee prepares: tables to roll on, rumours, encounters and patrons."""
