"""The three LangGraph graphs: onboarding, withdrawal and follow-up."""
