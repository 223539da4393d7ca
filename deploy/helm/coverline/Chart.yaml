apiVersion: v2
name: coverline
description: Sell insurance by conversation, in the US and Korea.
type: application
version: 0.2.0
appVersion: 0.2.0
# The pause before a pod stops is a `sleep` hook, which needs no shell.
kubeVersion: ">=1.30.0-0"
