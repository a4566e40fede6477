@echo off
rem The words have no accents, since cmd reads this file in each machine's own code page.
title suslake
if not exist "%~dp0programa\suslake.exe" goto zipped
set "PATH=%~dp0programa;%PATH%"
cd /d "%USERPROFILE%"
echo Nesta janela valem os comandos suslake e python. Comece por: suslake --help
cmd /k
exit /b

:zipped
echo Antes, extraia o ZIP: use a ordem "Extrair tudo" do Windows, e abra este arquivo na pasta nova.
pause
exit /b 1
