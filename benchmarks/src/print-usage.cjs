process.on("exit", () => process.stdout.write(JSON.stringify(process.resourceUsage())));
