"""Many runs on one document, set side by side. Each is a background job."""
