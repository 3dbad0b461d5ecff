name: conformance
children:
  fixtures:
    command: ./conformance-server.mjs
    required: true
    hangAfter: 1m
tools:
  test_simple_text:
  test_image_content:
  test_audio_content:
  test_embedded_resource:
  test_multiple_content_types:
  test_error_handling:
  test_tool_with_progress:
  json_schema_2020_12_tool:
