# Without the variable, the actions run in chinwag's own process.
action_endpoint:
  url: ${SPOKES_ACTIONS}
